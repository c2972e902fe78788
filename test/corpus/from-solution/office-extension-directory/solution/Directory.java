import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Directory {
    static class Contact {
        final String name;
        final String department;
        final int extension;

        Contact(String name, String department, int extension) {
            this.name = name;
            this.department = department;
            this.extension = extension;
        }

        @Override
        public String toString() {
            return name + ", " + department + ", ext. " + extension;
        }
    }

    private static final Scanner in = new Scanner(System.in);
    private static final List<Contact> contacts = new ArrayList<>();

    private static String ask(String prompt) {
        System.out.print(prompt);
        return in.nextLine().trim();
    }

    private static Contact find(String name) {
        for (Contact c : contacts) {
            if (c.name.equals(name)) {
                return c;
            }
        }
        return null;
    }

    public static void main(String[] args) {
        while (true) {
            System.out.println("1) Add  2) Remove  3) Find  4) List  5) Quit");
            int choice = Integer.parseInt(ask("Your choice: "));
            if (choice == 1) {
                String name = ask("New name: ");
                String department = ask("Department: ");
                int extension = Integer.parseInt(ask("Extension: "));
                if (find(name) != null) {
                    System.out.println(name + " is already in the directory.");
                } else {
                    contacts.add(new Contact(name, department, extension));
                    System.out.println("Added " + name + ".");
                }
            } else if (choice == 2) {
                String name = ask("Name to remove: ");
                boolean removed = contacts.remove(find(name));
                System.out.println(removed ? "Removed " + name + "." : name + " was not found.");
            } else if (choice == 3) {
                String name = ask("Name to find: ");
                Contact c = find(name);
                System.out.println(c != null ? c.toString() : name + " was not found.");
            } else if (choice == 4) {
                if (contacts.isEmpty()) {
                    System.out.println("The directory is empty.");
                } else {
                    contacts.forEach(System.out::println);
                    System.out.println("Total contacts: " + contacts.size());
                }
            } else if (choice == 5) {
                System.out.println("Goodbye.");
                return;
            } else {
                System.out.println("Invalid choice.");
            }
        }
    }
}
