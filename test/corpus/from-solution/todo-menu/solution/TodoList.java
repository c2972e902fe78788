import java.util.*;

public class TodoList {
    static final Scanner in = new Scanner(System.in);

    static int readInt(String prompt) {
        System.out.print(prompt);
        return Integer.parseInt(in.nextLine().trim());
    }

    public static void main(String[] args) {
        List<String> tasks = new ArrayList<>();
        List<Boolean> done = new ArrayList<>();
        while (true) {
            System.out.println("1) Add  2) List  3) Complete  4) Remove  5) Quit");
            int choice = readInt("Choice: ");
            if (choice == 1) {
                System.out.print("Task to add: ");
                tasks.add(in.nextLine());
                done.add(false);
                System.out.println("Task added.");
            } else if (choice == 2) {
                if (tasks.isEmpty()) System.out.println("The list is empty.");
                for (int i = 0; i < tasks.size(); i++) {
                    System.out.println((i + 1) + ". " + (done.get(i) ? "[x] " : "[ ] ") + tasks.get(i));
                }
            } else if (choice == 3 || choice == 4) {
                int i = readInt(choice == 3 ? "Task number to complete: " : "Task number to remove: ") - 1;
                if (i < 0 || i >= tasks.size()) {
                    System.out.println("There is no such task.");
                } else if (choice == 3) {
                    done.set(i, true);
                    System.out.println("Task completed.");
                } else {
                    tasks.remove(i);
                    done.remove(i);
                    System.out.println("Task removed.");
                }
            } else if (choice == 5) {
                System.out.println("Goodbye!");
                return;
            } else {
                System.out.println("That is not on the menu.");
            }
        }
    }
}
