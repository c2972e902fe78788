import java.util.*;

public class Todo {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        ArrayList<String> list = new ArrayList<>();
        while (true) {
            System.out.println("1: add\n2: list\n3: complete\n4: remove\n5: quit");
            System.out.print("Pick one: ");
            int c = Integer.parseInt(s.nextLine());
            if (c == 1) {
                System.out.print("Enter a task: ");
                list.add("[ ] " + s.nextLine());
                System.out.println("Added to the list.");
            } else if (c == 2) {
                for (int i = 0; i < list.size(); i++) System.out.println((i + 1) + ") " + list.get(i));
            } else if (c == 3) {
                System.out.print("Complete which? ");
                int n = Integer.parseInt(s.nextLine());
                if (n >= 1 && n <= list.size()) {
                    list.set(n - 1, "[x] " + list.get(n - 1).substring(4));
                    System.out.println("Marked as done.");
                } else System.out.println("No such number.");
            } else if (c == 4) {
                System.out.print("Remove which? ");
                int n = Integer.parseInt(s.nextLine());
                if (n >= 0 && n < list.size()) {
                    list.remove(n);
                    System.out.println("Removed from the list.");
                } else System.out.println("No such number.");
            } else if (c == 5) {
                System.out.println("Bye bye.");
                break;
            } else System.out.println("Invalid input.");
        }
    }
}
