num = int(input('Enter the amount of legs: '))
while num not in [1,2,3,4,5,6]:
    print('Invalid amount.')
    num = int(input('Enter the amount of legs: '))
price = float(input('Enter the price of gas: '))

rows = []
total_miles = 0
total_gal = 0
total_mpg = 0
best = 0
for leg in range(1, num+1):
    miles = int(input('Miles for leg ' + str(leg) + ': '))
    gal = float(input('Gallons for leg ' + str(leg) + ': '))
    while gal <= 0:
        print('Invalid gallons.')
        gal = float(input('Gallons for leg ' + str(leg) + ': '))
    mpg = miles / gal
    if mpg < 20:
        rating = 'poor'
    elif mpg < 30:
        rating = 'fair'
    else:
        rating = 'good'
    if mpg > best:
        best = mpg
        best_leg = leg
    total_miles += miles
    total_gal += gal
    total_mpg += mpg
    rows.append('{:<6}{:<8}{:<10.2f}{:<8.1f}{:<9.2f}{}'.format(leg, miles, gal, mpg, gal*price, rating))

print()
print('Leg   Miles   Gallons   MPG     Cost     Rating')
for r in rows:
    print(r)
print()
print('Miles in all:', total_miles)
print('Gallons in all:', format(total_gal, '.2f'))
print('Cost in all: $', format(total_gal*price, '.2f'), sep='')
print('MPG for trip:', format(total_mpg/num, '.1f'))
print('Top leg:', best_leg)
