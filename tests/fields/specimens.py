"""Invoices in many layouts and languages, each with what a person would read from it."""

# name: (text, "total currency | unpaid | issued | due | number | sender"), with "-" for a field that it lacks.
SPECIMENS = {
    "net terms": (
        """Brindle Joinery Ltd
        14 Mill Lane, Leeds LS1 4AB
        INVOICE
        Bill to:
        Oakfield Dental Ltd
        Invoice No: BJ-0417
        Date: 03/04/2021
        Terms: Net 30
        Shelving  2  £450.00  £900.00
        Subtotal  £900.00
        VAT @ 20%  £180.00
        TOTAL  £1,080.00""",
        "1080.00 GBP | 1080.00 | 2021-04-03 | 2021-05-03 | BJ-0417 | Brindle Joinery Ltd",
    ),
    "headings above their values": (
        """Cedar Creek Landscaping  Invoice
        88 Elm Ave, Austin, TX 78701
        Bill To  Invoice #  Date  Due Date
        Riverside Cafe  10442  02/03/2022  03/05/2022
        Item  Qty  Rate  Total
        Mulch  10  45.00  450.00
        Labor  8  100.00  800.00
        Total  $1,250.00
        Payments/Credits  -$250.00
        Balance Due  $1,000.00""",
        "1250.00 USD | 1000.00 | 2022-02-03 | 2022-03-05 | 10442 | Cedar Creek Landscaping",
    ),
    "only a deposit and a balance": (
        """INVOICE 77
        From: Halcyon Tents
        To: Parish Fete Committee
        Issued 9 June 2023
        Marquee hire  £600.00
        Lighting  £150.00
        Deposit received  £200.00
        Balance due  £550.00
        Please pay by 30 June.""",
        "750.00 GBP | 550.00 | 2023-06-09 | 2023-06-30 | 77 | Halcyon Tents",
    ),
    "paid in full": (
        """Invoice
        Invoice number  8F2A11C0-0007
        Date of issue  March 1, 2024
        Date due  March 15, 2024
        Nimbus Hosting Inc.  Bill to
        1 Pier Road  Tidy Books LLC
        Subtotal  $40.00
        Total  $40.00
        Amount paid  $40.00
        Amount due  $0.00""",
        "40.00 USD | 0 | 2024-03-01 | 2024-03-15 | 8F2A11C0-0007 | Nimbus Hosting Inc.",
    ),
    "stamped": (
        """Wren Window Cleaning
        Invoice 2291, 12th Sept 2022
        PAID
        Windows, front and back  £35
        Gutters  £60
        Total  £95
        Payment due within 14 days""",
        "95.00 GBP | 0 | 2022-09-12 | 2022-09-26 | 2291 | Wren Window Cleaning",
    ),
    "a balance carried over": (
        """Northgate Power
        Your electricity bill
        Account number  5521 0098
        Bill date  Jan 18, 2023
        Billing period  Dec 15, 2022 - Jan 14, 2023
        Previous balance  $180.00
        Payment received Jan 3, 2023  -$100.00
        Energy  $84.20
        Taxes  $7.90
        Total current charges  $92.10
        Total amount due  $172.10
        Due date  Feb 8, 2023
        Amount due if paid after Feb 8, 2023  $177.10""",
        "92.10 USD | 92.10 | 2023-01-18 | 2023-02-08 | - | Northgate Power",
    ),
    "till receipt": (
        """*** CORNER MARKET ***
        12 High Street
        14/02/2024 18:32
        TOTAL CARE MOUTHWASH  4.50
        MILK 2L  1.85
        BREAD  1.40
        TOTAL  £7.75
        CASH  £20.00
        CHANGE  £12.25
        TOTAL SAVINGS  £0.80
        Thank you for shopping with us""",
        "7.75 GBP | 0 | 2024-02-14 | - | - | CORNER MARKET",
    ),
    "tip": (
        """Luna Trattoria
        Portland, OR 97205
        Receipt #4471
        07/08/23 8:14 PM
        Subtotal  52.00
        Tax  4.16
        Total  $56.16
        Tip  10.00
        Total  $66.16
        Visa ****1234  66.16""",
        "66.16 USD | 0 | 2023-07-08 | - | 4471 | Luna Trattoria",
    ),
    "discount after a total": (
        """Pinewood Print
        Invoice no. 5503
        Invoice date: 2023-05-02
        Total  €500.00
        Loyalty discount  -€50.00
        Total to pay  €450.00
        Due on receipt""",
        "450.00 EUR | 450.00 | 2023-05-02 | 2023-05-02 | 5503 | Pinewood Print",
    ),
    "sections": (
        """Torque Garage
        Tax Invoice 90031
        ABN 51 824 753 556
        Date 05/06/2023
        Total parts  $310.00
        Total labour  $240.00
        Total  $550.00
        Total includes GST of  $50.00
        Terms: 2/10 net 30""",
        "550.00 AUD | 550.00 | 2023-06-05 | 2023-07-05 | 90031 | Torque Garage",
    ),
    "credit note": (
        """Brindle Joinery Ltd
        CREDIT NOTE
        Original invoice: BJ-0417
        Credit note no: CN-12
        Date: 20 April 2021
        Returned shelf  £100.00
        VAT  £20.00
        Total  £120.00""",
        "-120.00 GBP | 0 | 2021-04-20 | - | CN-12 | Brindle Joinery Ltd",
    ),
    "lakhs": (
        """Tax Invoice
        Sold By: Kaveri Traders Pvt. Ltd.
        GSTIN 29ABCDE1234F1Z5
        Invoice Number # KT/23-24/118
        Order Date: 01-10-2023
        Invoice Date: 04-10-2023
        Product  Qty  Taxable Value  IGST  Total
        Lathe  1  1,00,000.00  18,000.00  1,18,000.00
        Total  1  1,00,000.00  18,000.00  1,18,000.00
        Grand Total  Rs. 1,18,000.00""",
        "118000.00 INR | 118000.00 | 2023-10-04 | - | KT/23-24/118 | Kaveri Traders Pvt. Ltd.",
    ),
    "a letter": (
        """Quill Translations
        3 November 2022
        Invoice QT-88
        For the translation of the catalogue, please pay USD 1,940.50 by 1 December 2022.""",
        "1940.50 USD | 1940.50 | 2022-11-03 | 2022-12-01 | QT-88 | Quill Translations",
    ),
    "German": (
        """Holzbau Eder GmbH & Co. KG · Am Bach 3 · 83022 Rosenheim
        Musterkunde AG
        Rechnung Nr. 2022-0815
        Rosenheim, den 7. März 2022
        Lieferdatum: 01.03.2022
        Summe netto  12.400,00 €
        zzgl. 19 % MwSt.  2.356,00 €
        Gesamtbetrag  14.756,00 €
        Zahlbar innerhalb von 10 Tagen mit 2 % Skonto (14.460,88 €) oder 30 Tagen ohne Abzug.
        Volksbank Rosenheim AG  IBAN DE02 7116 0000 0001 2345 67""",
        "14756.00 EUR | 14756.00 | 2022-03-07 | 2022-04-06 | 2022-0815 | Holzbau Eder GmbH & Co. KG",
    ),
    "Swiss": (
        """Alpina Velo AG
        Rechnung 3310
        Datum: 02.05.24
        Zwischensumme  1'150.00
        MwSt 8.1%  93.15
        Rundung  -0.15
        Total CHF  1'243.–
        Zahlbar bis 01.06.24""",
        "1243.00 CHF | 1243.00 | 2024-05-02 | 2024-06-01 | 3310 | Alpina Velo AG",
    ),
    "French": (
        """Atelier Morel SARL
        Facture n° F2023-041 du 1er février 2023
        Client : Boulangerie du Pont
        Total HT  2\u202f050,00\xa0€
        TVA 20 %  410,00 €
        Total TTC  2\u202f460,00\xa0€
        Acompte versé  600,00 €
        Net à payer  1 860,00 €
        Règlement à 30 jours fin de mois
        Indemnité forfaitaire pour retard de paiement : 40 €
        SARL au capital de 10 000 €""",
        "2460.00 EUR | 1860.00 | 2023-02-01 | 2023-03-31 | F2023-041 | Atelier Morel SARL",
    ),
    "Spanish": (
        """FACTURA
        Cliente:  Emisor:
        Hostal Mirador S.L.  Reformas Alba S.L.
        Nº de factura: A/2023/19
        Fecha: 5 de mayo de 2023
        Vencimiento: 04/06/2023
        Base imponible  % IVA  Cuota  Total
        1.000,00  21%  210,00  1.210,00 €""",
        "1210.00 EUR | 1210.00 | 2023-05-05 | 2023-06-04 | A/2023/19 | Reformas Alba S.L.",
    ),
    "Italian": (
        """Vetreria Sole S.r.l.
        Spett.le
        Albergo Lago S.p.A.
        Fattura n. 214 del 10/11/2022
        Imponibile  EUR 800,00
        IVA 22%  EUR 176,00
        Totale documento  EUR 976,00
        Scadenza 10/12/2022""",
        "976.00 EUR | 976.00 | 2022-11-10 | 2022-12-10 | 214 | Vetreria Sole S.r.l.",
    ),
    "Brazilian": (
        """Gráfica Ipê Ltda
        Fatura 5567
        Data de emissão: 08/01/2024
        Vencimento: 07/02/2024
        Valor total: R$ 3.480,90""",
        "3480.90 BRL | 3480.90 | 2024-01-08 | 2024-02-07 | 5567 | Gráfica Ipê Ltda",
    ),
    "Polish": (
        """Faktura VAT nr FV 12/2021
        Data wystawienia: 15 listopada 2021
        Sprzedawca: Drewpol Sp. z o.o.
        Nabywca: Meble Nowak S.A.
        Razem:  1 000,00  230,00  1 230,00
        Do zapłaty: 1 230,00 zł
        Termin płatności: 14 dni""",
        "1230.00 PLN | 1230.00 | 2021-11-15 | 2021-11-29 | FV 12/2021 | Drewpol Sp. z o.o.",
    ),
    "Swedish": (
        """Norrsken Data AB
        Faktura
        Fakturanummer  Fakturadatum  Förfallodatum
        1088  2023-09-01  2023-10-01
        Summa exkl. moms  4 000,00
        Moms 25%  1 000,00
        Att betala  5 000,00 kr""",
        "5000.00 SEK | 5000.00 | 2023-09-01 | 2023-10-01 | 1088 | Norrsken Data AB",
    ),
    "Japanese": (
        """請求書
        青葉印刷株式会社
        請求番号: 2024-031
        発行日: 2024年3月1日
        小計  ¥50,000
        消費税  ¥5,000
        合計  ¥55,000
        お支払期限: 2024年3月31日""",
        "55000 JPY | 55000 | 2024-03-01 | 2024-03-31 | 2024-031 | 青葉印刷株式会社",
    ),
    "labels that are not known": (
        """Balaton Bor Kft.
        Invoice 2023/55
        2023. március 14.
        Fehérbor  24 000 Ft
        Vörösbor  36 000 Ft
        Végösszeg  60 000 Ft""",
        "60000 HUF | 60000 | 2023-03-14 | - | 2023/55 | Balaton Bor Kft.",
    ),
    "order settled by the terms": (
        """Kestrel Design
        Invoice 31
        Date: 01/02/2024
        Due: 02/01/2024
        Terms: 30 days
        Total: $300""",
        "300.00 USD | 300.00 | 2024-01-02 | 2024-02-01 | 31 | Kestrel Design",
    ),
    "order left open": (
        """Kestrel Design
        Invoice 32
        Date: 01/02/2024
        Due: 03/04/2024
        Total: $300""",
        "300.00 USD | 300.00 | 2024-01-02 or 2024-02-01 | 2024-03-04 or 2024-04-03 | 32 | Kestrel Design",
    ),
}

NOT_INVOICES = {
    "quote": "Brindle Joinery Ltd\nQUOTATION\nQuote no: Q-7\nSubtotal  £900.00\nVAT  £180.00\nTotal  £1,080.00",
    "pro forma": "Pro Forma Invoice 12\nBrindle Joinery Ltd\nTotal  £1,080.00",
    "holiday costs": "Holiday\nFlights  $800\nHotel  $600\nTotal  $1,400",
    "minutes": "Minutes, 3 May 2023\nThe treasurer will chase the roofer's invoice, which came to a total of $950.",
    "to do": "To do\nPay the gas bill\nBuy a present, about $30",
    "ledger": "Invoice  Supplier  Amount\nA-1  Moss  $10.00\nA-2  Tern  $20.00\nTotal  $30.00",
}
