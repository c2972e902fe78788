import random
print("THE OLD MINE\nYou wake up in the dark with a sore head and a flickering lamp...")
about = {"cave": "You stand in a damp cave with a soft floor.", "tunnel": "You stand in a long narrow tunnel.", "gate": "You stand in the gate room. Daylight leaks through the bars."}
place = "tunnel"
oil = 8
has_key = False
holes = 0
while True:
    print("\n" + about[place])
    print("Your lamp has", oil, "units of oil.")
    do = input("What do you do? ").lower()
    if do == "west":
        if place == "cave":
            print("Ouch! You walk into solid rock.")
        else:
            place = "cave" if place == "tunnel" else "tunnel"
    elif do == "east":
        if place != "gate":
            place = "gate" if place == "tunnel" else "tunnel"
        elif has_key:
            print("The key turns and you run into the sunshine. You are free!")
            break
        else:
            print("You rattle the gate but its locked.")
    elif do == "dig":
        holes += 1
        if place == "cave" and not has_key and random.random() < 0.5:
            print("Something glints... a rusty key!")
            has_key = True
        else:
            print("Just dirt.")
    else:
        print("I don't know how to", do)
        continue
    oil -= 1
    if oil == 0:
        print("The lamp sputters and dies. You are lost forever.")
        break
print("You dug", holes, "times. THE END")
