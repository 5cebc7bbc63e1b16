import { language } from "@/kit/preferences";
import { values } from "./strings";

export const CHOICES = {
  language: ["en", "ur", "roman-ur"],
  market: "US PK GB IN CA AU AE SA QA MY SG HK JP DE FR".split(" "),
  currency: "USD PKR GBP EUR INR CAD AUD AED SAR QAR MYR SGD HKD JPY".split(" "),
  shariah_standard: ["KMI", "AAOIFI", "S&P", "Dow Jones", "MSCI", "FTSE"],
  risk_tolerance: ["conservative", "moderate", "aggressive"],
};

/** A profile's value in the reader's language. */
export function nameOf(field: string, value: string) {
  if (field === "market") {
    return new Intl.DisplayNames(language(), { type: "region" }).of(value) ?? value;
  }
  return field !== "exclusions" && value in values ? values[value as keyof typeof values] : value;
}
