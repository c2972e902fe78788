import java.util.ArrayList;
import java.util.Scanner;

public class Project3 {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        ArrayList<String> a = new ArrayList<>(), b = new ArrayList<>();
        boolean go = true;
        while (go) {
            System.out.println("1.Add\n2.Lookup\n3.Change\n4.Delete\n5.List\n6.Quit\nEnter you're choice");
            int x = Integer.parseInt(scan.nextLine());
            if (x == 6) go = false;
            else if (x > 6 || x < 1) System.out.println("Invaild input");
            else if (x == 5) {
                if (a.size() == 0) System.out.println("Phonebook is emtpy");
                else {
                    for (int i = 0; i < a.size(); i++) System.out.println("Name: " + a.get(i) + " Extention: " + b.get(i));
                    System.out.println("There are " + a.size() + " entrys");
                }
            } else {
                System.out.println("Enter the name");
                String s = scan.nextLine();
                int i = a.indexOf(s);
                if (x == 1 && i != -1) System.out.println("Name allready exists");
                else if (x == 1) {
                    System.out.println("Enter the extention");
                    a.add(s);
                    b.add(scan.nextLine());
                    System.out.println("Added succesfully");
                } else if (i == -1) System.out.println("Name doesnt exist");
                else if (x == 2) System.out.println("Name: " + s + "\nExtention: " + b.get(i));
                else if (x == 3) {
                    System.out.println("Enter the new extention");
                    b.set(i, scan.nextLine());
                    System.out.println("Changed succesfully");
                } else {
                    a.remove(i);
                    b.remove(i);
                    System.out.println("Deleted succesfully");
                }
            }
        }
    }
}
