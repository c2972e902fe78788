import java.util.Scanner;
class Die {
    int value;
    Die() { roll(); }
    void roll() { value = (int) (Math.random() * 6) + 1; }
}
public class Main {
    public static void main(String[] args) {
        Scanner k = new Scanner(System.in);
        Die user = new Die(), comp = new Die();
        System.out.println("Number of rounds?");
        int n = k.nextInt();
        while (!(n > 0 && n < 7)) { System.out.println("Thats invalid. Number of rounds?"); n = k.nextInt(); }
        int[] tally = new int[3];
        while (n-- > 0) {
            comp.roll();
            user.roll();
            System.out.println("Computer's die: " + comp.value);
            System.out.println("User's die: " + user.value);
            int w = user.value > comp.value ? 0 : user.value < comp.value ? 1 : 2;
            tally[w]++;
            System.out.println(new String[] {"User wins", "Computer wins", "Tied"}[w] + "\n");
        }
        System.out.println("FINAL RESULTS\nUser.......  " + tally[0] + "\nComputer...  " + tally[1] + "\nTied.......  " + tally[2]);
        if (tally[0] == tally[1]) System.out.println("There is no grand winner.");
        else System.out.println("The grand winner is the " + (tally[0] > tally[1] ? "user." : "computer."));
    }
}
