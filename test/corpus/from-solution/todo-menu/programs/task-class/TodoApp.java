import java.util.*;

class Task {
    String title;
    boolean complete;

    Task(String title) { this.title = title; }

    public String toString() { return (complete ? "[DONE] " : "[TODO] ") + title; }
}

public class TodoApp {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        ArrayList<Task> list = new ArrayList<>();
        int pick, n;
        do {
            System.out.println("------------\n[1] Add\n[2] Show\n[3] Complete\n[4] Remove\n[5] Quit");
            System.out.print("Enter choice: ");
            pick = sc.nextInt();
            sc.nextLine();
            switch (pick) {
                case 1:
                    System.out.print("Description: ");
                    list.add(new Task(sc.nextLine()));
                    System.out.println("Successfully added!");
                    break;
                case 2:
                    if (list.isEmpty()) { System.out.println("No tasks yet."); break; }
                    int finished = 0;
                    for (int i = 0; i < list.size(); i++) {
                        System.out.println((i + 1) + ": " + list.get(i));
                        if (list.get(i).complete) finished++;
                    }
                    System.out.println(finished + " of " + list.size() + " complete");
                    break;
                case 3:
                    System.out.print("Number to complete: ");
                    n = sc.nextInt();
                    if (n > 0 && n <= list.size()) { list.get(n - 1).complete = true; System.out.println("Successfully completed!"); }
                    else System.out.println("Task not found.");
                    break;
                case 4:
                    System.out.print("Number to remove: ");
                    n = sc.nextInt();
                    if (n > 0 && n <= list.size()) { list.remove(n - 1); System.out.println("Successfully removed!"); }
                    else System.out.println("Task not found.");
                    break;
                case 5:
                    System.out.println("Exiting. Goodbye.");
                    break;
                default:
                    System.out.println("Invalid choice.");
            }
        } while (pick != 5);
    }
}
