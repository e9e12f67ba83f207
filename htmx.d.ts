// The part of htmx that the scripts call.
declare const htmx: {
  ajax(method: string, url: string, context: object): Promise<void>;
  process(element: Element): void;
  config: { morphIgnore: string[] };
};
