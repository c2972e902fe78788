first = input("First name: ").strip().capitalize()
middle = input("Middle name (- for none): ").strip().capitalize()
last = input("Last name: ").strip().capitalize()

directory = f"{last}, {first}"
initials = first[0] + "."
if middle != "-":
    directory += f" {middle[0]}."
    initials += middle[0] + "."
initials += last[0] + "."

print("Here is your badge.")
print("Directory name:", directory)
print("Initials:", initials)
print("Login:", (first[0] + last[:5]).lower())
