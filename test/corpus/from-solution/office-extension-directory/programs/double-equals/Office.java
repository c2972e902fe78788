import java.util.ArrayList;
import java.util.Scanner;

public class Office {
  String name; String dept; int ext;
  Office(String a, String b, int c) { name = a; dept = b; ext = c; }
  void show() { System.out.println(name + " | " + dept + " | " + ext); }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    ArrayList<Office> book = new ArrayList<>();
    int op = 0;
    while (op != 5) {
      System.out.print("1.Add 2.Remove 3.Find 4.List 5.Quit\nEnter choice: ");
      op = in.nextInt();
      boolean found = false;
      if (op == 1) {
        System.out.print("Name: "); String n = in.next();
        System.out.print("Department: "); String d = in.next();
        System.out.print("Extension: "); int e = in.nextInt();
        for (Office o : book) if (o.name == n) found = true;
        if (found) System.out.println(n + " already exists");
        else { book.add(new Office(n, d, e)); System.out.println("Added " + n); }
      } else if (op == 2) {
        System.out.print("Name to remove: "); String n = in.next();
        for (int i = 0; i < book.size() && !found; i++)
          if (book.get(i).name.equals(n)) { book.remove(i); found = true; }
        System.out.println(found ? "Removed " + n : n + " not found");
      } else if (op == 3) {
        System.out.print("Name to find: "); String n = in.next();
        for (Office o : book) if (o.name.equals(n)) { o.show(); found = true; }
        if (!found) System.out.println(n + " not found");
      } else if (op == 4) {
        if (book.isEmpty()) System.out.println("Empty directory");
        else { for (Office o : book) o.show(); System.out.println("Contacts: " + book.size()); }
      } else if (op != 5) System.out.println("Invalid option");
    }
    System.out.println("Bye");
  }
}
