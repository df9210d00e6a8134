// CommonJS, because `require` is the one way to load late and synchronously that a bundler can follow.
exports.loadPriceList = () => require('@pydantic/genai-prices');
