def get():
    n = int(input("Enter mark:\n"))
    while n > 100:
        n = int(input("Invalid! Enter it again:\n"))
    return n
marks = list(iter(get, -1))
if len(marks) == 0:
    print("There are no marks.")
    exit()
avg = sum(marks) / len(marks)
for cut, letter in [(90, "A"), (80, "B"), (70, "C"), (60, "D"), (0, "F")]:
    if avg >= cut: break
print("=== RESULTS ===\nClass grade: " + letter)
print("Average: %.1f%%\nTop: %d\nBottom: %d\nStudents: %d" % (avg, max(marks), min(marks), len(marks)))
