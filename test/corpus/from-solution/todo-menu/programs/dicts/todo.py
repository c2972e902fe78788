tasks = []
while True:
    print("\nTO-DO MENU")
    print("1. Add a task\n2. View tasks\n3. Mark a task done\n4. Delete a task\n5. Exit")
    option = input("Select an option: ")
    if option == "1":
        name = input("What do you need to do? ")
        tasks.append({"name": name, "done": False})
        print(f"Added '{name}'.")
    elif option == "2":
        if len(tasks) == 0:
            print("Nothing to do!")
        for n, t in enumerate(tasks, start=1):
            print(f"{n}) {t['name']}" + (" (done)" if t["done"] else ""))
    elif option == "3":
        n = int(input("Which task is done? "))
        if 1 <= n <= len(tasks):
            tasks[n - 1]["done"] = True
            print(f"Marked '{tasks[n - 1]['name']}' as done.")
        else:
            print("Invalid task number.")
    elif option == "4":
        n = int(input("Which task should I delete? "))
        if 1 <= n <= len(tasks):
            print(f"Deleted '{tasks.pop(n - 1)['name']}'.")
        else:
            print("Invalid task number.")
    elif option == "5":
        print("See you later!")
        break
    else:
        print("Invalid option.")
