t = 0
s = 0
done = False
while not done:
    print("Gym Memberships")
    print("1 adult 40 dollars, 2 child 20 dollars, 3 senior 30 dollars, 4 quit")
    a = int(input("type your choice:"))
    price = -1
    if a == 1:
        m = int(input("how many months for the adult:"))
        price = m * 40
    elif a == 2:
        m = int(input("how many months for the child:"))
        price = m * 20
    elif a == 3:
        m = int(input("how many months for the senior:"))
        price = m * 30
    elif a == 4:
        done = True
    else:
        print("not a valid choice")
    if a == 1 or a == 2 or a == 3:
        if m < 1 or m > 24:
            print("not valid months")
        else:
            if m >= 12:
                price = price - price * .1
            print("you owe $ %.2f" % price)
            t = t + price
            s = s + 1
print("memberships sold", s)
print("total $ %.2f" % t)
