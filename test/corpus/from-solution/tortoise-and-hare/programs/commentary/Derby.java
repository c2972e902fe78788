import java.util.*;
public class Derby {
    public static void main(String[] args) {
        Random rnd = new Random(); Scanner in = new Scanner(System.in);
        System.out.println("Welcome to the derby!\nWhich animal is your money on? (t/h)");
        String money = in.next();
        int turtle = 1, rabbit = 1, turns = 0;
        do {
            switch (rnd.nextInt(10) + 1) {
                case 1: case 2: turtle -= 2; System.out.print("Tortoise slips, "); break;
                case 3: case 4: case 5: turtle++; System.out.print("Tortoise plods, "); break;
                default: turtle += 3; System.out.print("Tortoise hurries, ");
            }
            switch (rnd.nextInt(10) + 1) {
                case 1: case 2: case 3: System.out.println("hare naps"); break;
                case 4: case 5: rabbit -= 3; System.out.println("hare slips"); break;
                case 6: case 7: rabbit += 2; System.out.println("hare hops"); break;
                default: rabbit += 6; System.out.println("hare leaps");
            }
            turtle = turtle < 1 ? 1 : turtle > 20 ? 20 : turtle;
            rabbit = rabbit < 1 ? 1 : rabbit > 20 ? 20 : rabbit;
            for (int i = 1; i < 21; i++) System.out.print(i != turtle && i != rabbit ? "." : turtle == rabbit ? "X" : i == turtle ? "T" : "H");
            System.out.println(); turns++;
        } while (turtle != 20 && rabbit != 20);
        String w = turtle == rabbit ? "" : turtle == 20 ? "tortoise" : "hare";
        System.out.println(w.isEmpty() ? "They tied!" : "The winner is the " + w + "!");
        System.out.println("It lasted " + turns + " ticks");
        System.out.println(w.startsWith(money) ? "Collect your winnings." : "You loose your money.");
    }
}
