def show(hr, mn):
    label = "a.m." if hr < 12 else "p.m."
    print("On a normal clock that's " + str(hr % 12 or 12) + ":" + str(mn).zfill(2), label)
    if hr < 12:
        print("Good morning!")
    elif hr < 18:
        print("Good afternoon!")
    else:
        print("Good evening!")

done = False
while not done:
    hr = int(input("Tell me the hour in 24 hour time: "))
    mn = int(input("Now the minutes: "))
    if 0 <= hr <= 23 and 0 <= mn <= 59:
        show(hr, mn)
    else:
        print("Hmm, that doesn't look right.")
    done = input("Would you like to do one more? ") == "n"
    print()
print("See you later")
