print("GYM DOOR REPORT")
line = input("Type in all the badges on one line please\n")
print("you typed:", line)
badges = line.split()

any_dups = False
for b in range(0, 100):
    times = 0
    for x in badges:
        if int(x) == b:
            times = times + 1
    if times >= 2:
        print("#" + str(b) + " came in " + str(times) + " times")
        any_dups = True
if any_dups == False:
    print("There are no duplicates today")

print("Everyone who came: " + ", ".join(dict.fromkeys(badges)))
print("The door scaned " + str(len(badges)) + " badges")
