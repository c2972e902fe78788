items = []
status = []

def get_index():
    num = int(input("Enter the task's number: "))
    if num < 1 or num > len(items):
        print("Task", num, "does not exist")
        return -1
    return num - 1

print("Welcome to your planner")
c = 0
while c != 5:
    c = int(input("1=add 2=list 3=complete 4=remove 5=quit: "))
    if c == 1:
        items.append(input("New task: "))
        status.append("pending")
        print("Saved. You now have", len(items), "task(s)")
    elif c == 2:
        if items == []:
            print("You have no tasks")
        else:
            print("Your tasks:")
            for i in range(len(items)):
                print(i + 1, "-", items[i], "-", status[i])
    elif c == 3:
        i = get_index()
        if i != -1:
            status[i] = "finished"
            print("Nice, task", i + 1, "is finished")
    elif c == 4:
        i = get_index()
        if i != -1:
            del items[i]
            del status[i]
            print("Removed. You now have", len(items), "task(s)")
    elif c != 5:
        print("Invalid, please type 1 to 5")
print("Bye")
