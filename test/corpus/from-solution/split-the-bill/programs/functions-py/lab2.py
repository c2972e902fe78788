def get_people():
    p = int(input('Enter the amount of diners: '))
    if p < 1:
        print('Sorry, that is not a valid amount.')
        return get_people()
    return p

def show(label, value):
    print(label)
    print('    $' + format(value, ',.2f'))

def main():
    meal = float(input('Enter the meal price: '))
    wanted = int(input('Enter the tip precentage: '))
    people = get_people()
    used = max(wanted, 18) if people >= 6 else wanted
    if used != wanted:
        print('Because your group is large your tip was bumped up.')
    print('\nOk, here is the break down\n')
    tax = 0.08 * meal
    tip = used * 0.01 * meal
    show('Sales tax:', tax)
    show('Tip:', tip)
    show('Total bill:', meal + tax + tip)
    show('Share for each diner:', (meal + tax + tip) / people)
    print('\nEnjoy your day!')

main()
