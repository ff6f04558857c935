declare module 'saxen' {
  type Decode = (text: string) => string
  interface Events {
    openTag(tag: string, attributes: () => Record<string, string>, decoded: Decode, empty: boolean): void
    closeTag(tag: string): void
    text(text: string, decoded: Decode): void
    cdata(text: string): void
    error(error: Error): void
  }
  export class Parser {
    on<Name extends keyof Events>(name: Name, listener: Events[Name]): this
    parse(xml: string): void
  }
}
