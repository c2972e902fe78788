print("I can tell if a triangle is equilateral, isosceles or scalene.")
sides = []
for word in ["first", "second", "third"]:
    sides.append(int(input("How long is the " + word + " side? ")))
print()
if max(sides) >= sum(sides) - max(sides):
    print("You can't build a triangle from those, the longest side is too long.")
elif len(set(sides)) == 1:
    print("All 3 sides match, so it's equilateral!")
elif len(set(sides)) == 2:
    print("2 sides match, so it's isosceles!")
else:
    print("No sides match, so it's scalene!")
print("Thanks for using my program")
