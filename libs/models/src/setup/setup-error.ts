/** The settings name no usable model. The message says what to set. */
export class ModelSetupError extends Error {
  override name = 'ModelSetupError';
}
