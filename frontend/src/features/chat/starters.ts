import {
  ChartColumn,
  ChartLine,
  Coins,
  FileText,
  Landmark,
  Lightbulb,
  type LucideIcon,
  Newspaper,
  Tag,
  TrendingUp,
} from "lucide-react";
import type { Models } from "@/api/types";
import { language } from "@/kit/preferences";

const SHOWN = 6;

interface Starter {
  icon: LucideIcon;
  needs: Models["Service"]["id"][];
  en: string;
  ur: string;
}

const STARTERS: Starter[] = [
  {
    icon: ChartLine,
    needs: ["prices"],
    en: "Compare AAPL and MSFT over the last year",
    ur: "پچھلے سال میں AAPL اور MSFT کا موازنہ کریں",
  },
  {
    icon: Lightbulb,
    needs: ["model"],
    en: "Is Apple expensive at today’s price?",
    ur: "کیا آج کی قیمت پر AAPL مہنگا ہے؟",
  },
  {
    icon: Newspaper,
    needs: ["model", "search"],
    en: "What moved the market this week?",
    ur: "اس ہفتے مارکیٹ پر کس چیز کا اثر رہا؟",
  },
  {
    icon: Landmark,
    needs: ["macro"],
    en: "How has US inflation moved over 2 years?",
    ur: "پچھلے 2 سال میں امریکہ میں مہنگائی کیسی رہی؟",
  },
  {
    icon: Tag,
    needs: ["prices"],
    en: "What is OGDC’s share price?",
    ur: "OGDC کے شیئر کی قیمت کیا ہے؟",
  },
  {
    icon: FileText,
    needs: ["filings"],
    en: "Show Apple’s latest SEC filings",
    ur: "AAPL کی تازہ SEC فائلنگز دکھائیں",
  },
  {
    icon: ChartColumn,
    needs: ["prices"],
    en: "Show Apple’s revenue and profit",
    ur: "AAPL کی آمدنی اور منافع دکھائیں",
  },
  {
    icon: TrendingUp,
    needs: ["prices"],
    en: "How is the market doing today?",
    ur: "آج مارکیٹ کیسی ہے؟",
  },
  {
    icon: Coins,
    needs: ["prices"],
    en: "Convert 100 USD to PKR",
    ur: "100 ڈالر کتنے روپے ہیں؟",
  },
];

/** The first few that work with the keys that are set. */
export function startersFor(services: Models["Service"][]) {
  const ready = services.filter((service) => !service.missing).map((service) => service.id);
  return STARTERS.filter(({ needs }) => needs.every((need) => ready.includes(need)))
    .slice(0, SHOWN)
    .map((starter) => ({ icon: starter.icon, text: starter[language()] }));
}
