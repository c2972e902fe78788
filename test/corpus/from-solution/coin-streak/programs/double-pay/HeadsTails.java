import java.util.Scanner;
public class HeadsTails {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int bank = 100;
        System.out.println("Feeling lucky?");
        while (true) {
            System.out.println("Your purse has $" + bank + ". What do you bet? 0 ends the game");
            int stake = input.nextInt();
            if (stake == 0) { System.out.println("You keep $" + bank); break; }
            if (stake < 1 || stake > bank) { System.out.println("That bet is not valid"); continue; }
            System.out.println("Type h or t");
            String call = input.next(), coin = Math.random() >= .5 ? "heads" : "tails";
            if (coin.startsWith(call)) { bank += stake * 2; System.out.println("It was " + coin + ", you won"); }
            else { bank -= stake; System.out.println("It was " + coin + ", you lost"); }
            if (bank == 0) { System.out.println("Broke! Better luck next time"); break; }
        }
    }
}
