import random
#import time

print("""You wake up in the dark. Your head hurts.
Somewhere far away water is dripping...
   w - walk carefully
   r - RUN
   s - search the area
   q - give up""")

traveled = 0
oil = 8
hp = 6
turn = 0
done = False
while not done:
    print()
    print("The exit is", 40 - traveled, "meters away.")
    print("You have", hp, "HP and", oil, "oil.")
    user_choice = input("What do you do? ").lower()
    if user_choice == "q":
        print("You sit down and give up. Quitter.")
        done = True
    elif user_choice == "w":
        x = random.randrange(3, 7)
        traveled += x
        oil -= 1
        turn += 1
        print("You creep foward", x, "meters.")
    elif user_choice == "r":
        x = random.randrange(6, 11)
        traveled += x
        oil -= 1
        turn += 1
        print("You sprint", x, "meters.")
        #time.sleep(1)
        if random.randrange(3) == 0:
            ouch = random.randrange(2, 5)
            hp -= ouch
            print("The cieling caves in and rocks hit you for", ouch, "damage!")
    elif user_choice == "s":
        oil -= 1
        turn += 1
        if random.choice([True, False]):
            oil += 3
            print("Behind a cart theres a can with 3 oil in it!")
        else:
            print("Nothing but spiders.")
    else:
        print("I don't understand that.")

    if not done:
        if hp <= 0:
            print("You collapse. GAME OVER")
            done = True
        elif traveled >= 40:
            print("You see the sun, you escaped!!! YOU WIN")
            done = True
        elif oil <= 0:
            print("The lamp flickers and goes out. GAME OVER")
            done = True
print("It lasted", turn, "turns")
