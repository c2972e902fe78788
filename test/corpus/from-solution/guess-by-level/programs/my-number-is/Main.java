import java.util.*;

public class Main {
    static Scanner in = new Scanner(System.in);

    static int askLevel() {
        System.out.print("Upper limit: ");
        int n = Integer.parseInt(in.nextLine().trim());
        return n > 0 ? n : askLevel();
    }

    public static void main(String[] args) {
        System.out.println("RULES: you pick a limit, I pick a number, you guess it.");
        int secret = new Random().nextInt(askLevel()) + 1;
        System.out.println("Ok I have one. Good luck!");
        while (true) {
            System.out.print("Your try: ");
            int t = Integer.parseInt(in.nextLine().trim());
            if (t == secret) {
                System.out.println("Bingo, you found it.");
                return;
            }
            System.out.println("My number is " + (secret > t ? "larger" : "smaller") + " than that.");
            System.out.println("-----------");
        }
    }
}
