import java.util.*;

public class PasswordGen {
    static Random rand = new Random();

    static void add(List<Character> list, String from, int n) {
        for (int i = 0; i < n; i++) list.add(from.charAt(rand.nextInt(from.length())));
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("=== Password Generator v1.0 ===");
        do {
            List<Character> list = new ArrayList<>();
            System.out.print("Number of letters: ");
            add(list, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", sc.nextInt());
            System.out.print("Number of symbols: ");
            add(list, "!#$%&*+?", sc.nextInt());
            System.out.print("Number of digits: ");
            add(list, "0123456789", sc.nextInt());
            Collections.shuffle(list);
            String pw = "";
            for (char c : list) pw += c;
            System.out.println("Password : " + pw);
            System.out.println("Length   : " + pw.length());
            System.out.println("Strength : " + (pw.length() < 8 ? "WEAK" : pw.length() < 12 ? "MEDIUM" : "STRONG"));
            System.out.print("Generate a new one? (y/n) ");
        } while (sc.next().equalsIgnoreCase("y"));
        System.out.println("Goodbye!");
    }
}
