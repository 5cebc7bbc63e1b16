import { strings } from "@/kit/strings";

export const t = strings({
  symbol: { en: "Symbol", ur: "علامت" },
  name: { en: "Name", ur: "نام" },
  price: { en: "Price", ur: "قیمت" },
  change: { en: "Change", ur: "تبدیلی" },
  percentChange: { en: "Percent change", ur: "فیصد تبدیلی" },
  yearRange: { en: "52-week range", ur: "52 ہفتوں کی حد" },
  yearLow: { en: "52-week low", ur: "52 ہفتوں کی کم ترین" },
  yearHigh: { en: "52-week high", ur: "52 ہفتوں کی بلند ترین" },
  from: { en: "From", ur: "آغاز" },
  to: { en: "To", ur: "اختتام" },
  first: { en: "First", ur: "پہلی قدر" },
  last: { en: "Last", ur: "آخری قدر" },
  title: { en: "Title", ur: "عنوان" },
  publisher: { en: "Publisher", ur: "ناشر" },
  address: { en: "Address", ur: "پتا" },
  showAll: {
    en: (count: number) => `Show all ${count}`,
    ur: (count: number) => `تمام ${count} دکھائیں`,
  },
});
