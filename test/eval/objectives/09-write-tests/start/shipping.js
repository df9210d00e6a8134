export function shippingCents({ grams, orderCents, express = false }) {
  if (grams <= 0 || grams > 20000) throw new RangeError(`Cannot ship ${grams} g`);
  const byWeight = grams <= 1000 ? 500 : 900;
  const base = orderCents >= 5000 ? 0 : byWeight;
  return express ? base + 700 : base;
}
