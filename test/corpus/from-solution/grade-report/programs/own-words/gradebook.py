# Gradebook homework

def get_size():
    size = int(input("Class size, from 1 to 5 >> "))
    if 1 <= size <= 5:
        return size
    print("Sorry, I can only handle 1 to 5 people.")
    return get_size()


def get_score(which):
    score = int(input(f"   score on test #{which} >> "))
    while not 0 <= score <= 100:
        print("   Oops! Scores only go between 0 and 100.")
        score = int(input(f"   score on test #{which} >> "))
    return score


def to_letter(mean):
    if mean < 60:
        return "F"
    if mean < 70:
        return "D"
    if mean < 80:
        return "C"
    if mean < 90:
        return "B"
    return "A"


print("=" * 32)
print("     THE AMAZING GRADEBOOK")
print("=" * 32)
book = []
for k in range(get_size()):
    print()
    who = input(f"Who is pupil #{k + 1}? >> ")
    scores = [get_score(1), get_score(2), get_score(3)]
    book.append({"who": who, "scores": scores, "mean": sum(scores) / 3})

print("\nCrunching the numbers...\n")
bar = "+------------+-------------+--------+--------+"
print(bar)
print("| Pupil      | Test scores |   Mean | Letter |")
print(bar)
star = book[0]
for p in book:
    shown = " ".join(str(x).rjust(3) for x in p["scores"])
    print(f"| {p['who']:10} | {shown} | {p['mean']:6.2f} | {to_letter(p['mean']):^6} |")
    if p["mean"] > star["mean"]:
        star = p
print(bar)
means = [p["mean"] for p in book]
print(f"Overall the group scored {sum(means) / len(means):.2f}.")
print(f"The gold star goes to {star['who']}!")
print(f"{len([m for m in means if m >= 60])} made it through the course.")
print("Have a nice break!")
