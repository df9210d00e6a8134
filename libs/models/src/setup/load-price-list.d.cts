export function loadPriceList(): typeof import('@pydantic/genai-prices');
