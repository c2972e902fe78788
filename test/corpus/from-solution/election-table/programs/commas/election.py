n = int(input("Number of candidates: "))
people = []
for i in range(n):
    name = input(f"Candidate #{i + 1} name: ")
    v = int(input(f"Votes for {name}: "))
    while v < 0:
        print("Error! Votes must be 0 or more.")
        v = int(input(f"Votes for {name}: "))
    people.append((name, v))
total = sum(v for _, v in people)
print()
print(f"{'Name':<12}{'Votes':>8}{'Percent':>10}")
print("-" * 30)
for name, v in people:
    print(f"{name:<12}{v:>8,}{v / total:>10.1%}")
print("-" * 30)
print(f"{'Total':<12}{total:>8,}")
top = max(people, key=lambda p: p[1])
print(f"The winner of the election is {top[0]}.")
if top[1] > total / 2:
    print(f"{top[0]} won a majority.")
else:
    print("Nobody has a majority, so there will be a runoff.")
