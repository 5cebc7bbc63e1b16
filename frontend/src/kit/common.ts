import { strings } from "./strings";

/** Words that any feature may need. */
export const common = strings({
  cancel: { en: "Cancel", ur: "منسوخ کریں" },
  close: { en: "Close", ur: "بند کریں" },
  save: { en: "Save", ur: "محفوظ کریں" },
  delete: { en: "Delete", ur: "حذف کریں" },
  tryAgain: { en: "Try again", ur: "دوبارہ کوشش کریں" },
  loading: { en: "Loading", ur: "لوڈ ہو رہا ہے" },
  broken: {
    en: "This could not be shown. Reload the page.",
    ur: "یہ دکھایا نہیں جا سکا۔ صفحہ دوبارہ لوڈ کریں۔",
  },
  date: { en: "Date", ur: "تاریخ" },
  asOf: { en: (day: string) => `as of ${day}`, ur: (day: string) => `${day} تک` },
  between: {
    en: (first: string, last: string) => `${first} to ${last}`,
    ur: (first: string, last: string) => `${first} سے ${last} تک`,
  },
  showTable: { en: "Table view", ur: "جدول دکھائیں" },
  downloadCsv: { en: "Download CSV", ur: "CSV ڈاؤن لوڈ کریں" },
  showAllRows: {
    en: (count: number) => `Show all ${count} rows`,
    ur: (count: number) => `تمام ${count} قطاریں دکھائیں`,
  },
  range: { en: "Range", ur: "مدت" },
  months: { en: (count: number) => `${count}M`, ur: (count: number) => `${count} ماہ` },
  years: { en: (count: number) => `${count}Y`, ur: (count: number) => `${count} سال` },
  all: { en: "All", ur: "سب" },
  rightAxis: { en: "right axis", ur: "دایاں محور" },
  noData: { en: "There is nothing to draw.", ur: "دکھانے کے لیے کوئی ڈیٹا نہیں۔" },
  sources: { en: "Sources", ur: "ذرائع" },
  verified: { en: "Matches its source", ur: "ماخذ کے مطابق" },
  unverified: { en: "unverified", ur: "غیر مصدقہ" },
  notVerified: { en: "Not verified", ur: "تصدیق نہیں ہوئی" },
  formula: { en: "Formula", ur: "فارمولا" },
});
