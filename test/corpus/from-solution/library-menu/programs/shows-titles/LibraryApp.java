import java.util.*;
public class LibraryApp {
    static Scanner s = new Scanner(System.in);
    static String[] books = {"Dracula", "Frankenstein", "Kidnapped", "Ivanhoe"};
    static ArrayList<String> mine = new ArrayList<>();
    static String choose() {
        System.out.println("1=Dracula 2=Frankenstein 3=Kidnapped 4=Ivanhoe");
        System.out.println("Please enter the books number");
        return books[s.nextInt() - 1];
    }
    public static void main(String[] args) {
        while (true) {
            System.out.println("========= MENU =========\nPress 1 to list books\nPress 2 to borrow\nPress 3 to return\nPress 4 for fines\nPress 5 to quit");
            int x = s.nextInt();
            if (x == 1) {
                for (int i = 0; i < 4; i++) System.out.println((i + 1) + " | " + books[i] + " | " + (mine.contains(books[i]) ? "Borrowed" : "Available"));
            } else if (x == 2) {
                String b = choose();
                if (mine.contains(b)) System.out.println("You cant borrow it twice.");
                else { mine.add(b); System.out.println("Checked out: " + b + ". You have " + mine.size() + " book(s)."); }
            } else if (x == 3) {
                if (mine.remove(choose())) System.out.println("Return complete, thank you.");
                else System.out.println("You dont have that book.");
            } else if (x == 4) {
                System.out.println("Please enter days late");
                int d = s.nextInt();
                double f = d > 7 ? d * 0.5 - 1.75 : d * 0.25;
                System.out.println("Late fee: $" + String.format("%.2f", f > 10 ? 10.0 : f));
            } else if (x == 5) break;
            else System.out.println("Thats not on the menu.");
        }
        System.out.println("Thank you for using the library.");
    }
}
