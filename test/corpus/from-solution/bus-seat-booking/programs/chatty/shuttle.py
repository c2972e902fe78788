# Lab 6 - shuttle reservations
PRICE = 12.50
seats = {n: False for n in range(1, 7)}

def reserve():
    n = int(input("Great! Which seat would you like (1-6)? "))
    if n not in seats:
        print("Hmm, our little bus doesn't have that seat.")
    elif seats[n]:
        print("Oh no, somebody beat you to it! Try another one.")
    else:
        seats[n] = True
        print(f"You got it! Seat #{n} is all yours.")
        print(f"Please pay the driver ${PRICE:.2f}.")

def cancel():
    n = int(input("Sad to see you go. Which seat was yours? "))
    if n not in seats:
        print("Hmm, our little bus doesn't have that seat.")
    elif seats[n]:
        seats[n] = False
        print(f"Done, I cancelled seat #{n} for you.")
    else:
        print("Nobody has reserved that one, so theres nothing to cancel.")

def available():
    free = [n for n in seats if not seats[n]]
    if free:
        print("You can still pick from", free)
    else:
        print("We're completely full, sorry!")

def sales():
    sold = sum(seats.values())
    print(f"So far we made ${sold * PRICE:.2f} from {sold} ticket(s).")

print("~" * 40)
print("  All aboard the Campus Express!")
print("~" * 40)
while True:
    print("\nWhat can I do for you?")
    print(" [1] Reserve\n [2] Cancel\n [3] See what's open\n [4] Sales report\n [5] Leave")
    pick = input("--> ").strip()
    if pick == "1": reserve()
    elif pick == "2": cancel()
    elif pick == "3": available()
    elif pick == "4": sales()
    elif pick == "5": break
    else: print("I didn't understand that, please pick from the menu.")
print("Have a safe trip!")
