print("Hello! I will count up the election for you.")
names, counts = [], []
for k in range(int(input("First, how many candidates are there? "))):
    names.append(input("What is the candidate's name? "))
    while True:
        c = int(input("And how many votes did they get? "))
        if c >= 0:
            break
        print("You can't get less than zero votes, silly!")
    counts.append(c)
    print("Thanks, I wrote that down.")
print("Here are the results!")
print("WHO".ljust(10), "VOTES".ljust(7), "SHARE")
for a, b in zip(names, counts):
    print(a.ljust(10), str(b).ljust(7), str(round(b / sum(counts) * 100, 1)) + "%")
print("In all,", sum(counts), "people voted.")
print("And the winner is...")
print(names[counts.index(max(counts))] + "!")
if max(counts) / sum(counts) > 0.5:
    print("They got more than half, so it's a majority!")
else:
    print("They didn't get more than half, so we need a runoff!")
print("Thanks for using my program.")
