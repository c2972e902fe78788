import random
print("It is midnight and you are inside the bank.")
print("The safe has 2 dials, numbered 1-6. Good luck!")
s1 = random.randint(1, 6)
s2 = random.randint(1, 6)
used = 0
opened = False
while used < 4 and not opened:
    g1 = int(input("Left dial: "))
    g2 = int(input("Right dial: "))
    if g1 < 1 or g1 > 6 or g2 < 1 or g2 > 6:
        print("Those numbers arent on the dial")
    else:
        used += 1
        if g1 == s1 and g2 == s2:
            opened = True
        else:
            if g1 < s1:
                print("Your left number is too low")
            elif g1 > s1:
                print("Your left number is too high")
            else:
                print("Your left number is good")
            if g2 < s2:
                print("Your right number is too low")
            elif g2 > s2:
                print("Your right number is too high")
            else:
                print("Your right number is good")
if opened:
    print("Click! You got it open in", used, "tries")
else:
    print("WEE OO WEE OO the alarm! It was", s1, "and", s2)
