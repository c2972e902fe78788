import random
you = 50
wolf = 40
while you > 0 and wolf > 0:
    print("You:", you, "Wolf:", wolf)
    c = int(input("1=Attack 2=Heal 3=Flee "))
    if c == 1:
        a = random.randint(6, 12); wolf -= a
        print("You hit for", a)
        if wolf > 0:
            b = random.randint(4, 10); you -= b
            print("Wolf bites for", b)
    elif c == 2:
        you = min(you + 10, 50)
        print("Healed")
    else:
        print("You fled")
        exit()
print("You win" if you > 0 else "You died")
