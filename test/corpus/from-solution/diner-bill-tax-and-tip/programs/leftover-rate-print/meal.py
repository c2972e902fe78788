price = input('Price of meal: ')
price = float(price)
pct = input('Tip: ')
rate = int(pct) / 100
print("rate", rate)
gratuity = price * rate
salesTax = price * .07
print('Gratuity: $', format(gratuity, ',.2f'))
print('Sales tax: $', format(salesTax, ',.2f'))
print('Amount due: $', format(price + salesTax + gratuity, ',.2f'))
