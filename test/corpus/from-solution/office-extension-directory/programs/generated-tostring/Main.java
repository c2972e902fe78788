import java.util.Scanner;

public class Main {
    static Employee[] emps = new Employee[50];
    static int count = 0;

    static int search(String n) {
        for (int i = 0; i < count; i++) {
            if (emps[i].name.compareTo(n) == 0) return i;
        }
        return -1;
    }

    public static void main(String[] args) {
        // TODO Auto-generated method stub
        Scanner sc = new Scanner(System.in);
        while (true) {
            System.out.println("\n[1] Add\n[2] Remove\n[3] Find\n[4] List\n[5] Quit");
            System.out.print("Choice: ");
            int c = sc.nextInt();
            sc.nextLine();
            if (c == 5) break;
            if (c == 1) {
                Employee e = new Employee();
                System.out.print("Name: ");
                e.name = sc.nextLine();
                System.out.print("Department: ");
                e.dept = sc.nextLine();
                System.out.print("Extension: ");
                e.ext = sc.nextInt();
                if (search(e.name) == -1) {
                    emps[count++] = e;
                    System.out.println("Added " + e);
                } else System.out.println("That name is already taken.");
            } else if (c == 2) {
                System.out.print("Name: ");
                int i = search(sc.nextLine());
                if (i == -1) { System.out.println("Not found."); continue; }
                System.out.println("Removed " + emps[i]);
                for (; i < count - 1; i++) emps[i] = emps[i + 1];
                count--;
            } else if (c == 3) {
                System.out.print("Name: ");
                int i = search(sc.nextLine());
                if (i == -1) { System.out.println("Not found."); continue; }
                System.out.println(emps[i]);
            } else if (c == 4) {
                if (count == 0) { System.out.println("Directory empty."); continue; }
                System.out.println("Number of contacts: " + count);
                for (int i = 0; i < count; i++) System.out.println(emps[i]);
            } else System.out.println("Invalid choice, try again.");
        }
        System.out.println("Exiting...");
    }
}

class Employee {
    String name;
    int ext;
    String dept;
    @Override
    public String toString() {
        return "Employee [name=" + name + ", ext=" + ext + ", dept=" + dept + "]";
    }
}
