import java.util.*;

public class Yacht {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Random rand = new Random();
        int[] a = new int[5];
        System.out.print("Your roll:");
        for (int i = 0; i < 5; i++) {
            a[i] = rand.nextInt(6) + 1;
            System.out.print(" " + a[i]);
        }
        System.out.println();
        boolean done = false;
        while (!done) {
            System.out.print("Reroll positions: ");
            String s = scan.nextLine().trim();
            done = true;
            if (!s.equals("0")) {
                String[] t = s.split(" +");
                for (String x : t) if (Integer.parseInt(x) < 1 || Integer.parseInt(x) > 5) done = false;
                if (done) {
                    for (String x : t) a[Integer.parseInt(x) - 1] = rand.nextInt(6) + 1;
                } else System.out.println("Invalid position.");
            }
        }
        int[] n = new int[7];
        System.out.print("Your final roll:");
        for (int x : a) {
            System.out.print(" " + x);
            n[x]++;
        }
        boolean five = false, four = false, three = false;
        int twos = 0;
        for (int x : n) {
            if (x == 5) five = true;
            if (x == 4) four = true;
            if (x == 3) three = true;
            if (x == 2) twos++;
        }
        System.out.print("\nThat is: ");
        if (five) System.out.println("Five of a kind");
        else if (four) System.out.println("Four of a kind");
        else if (three && twos == 1) System.out.println("Full house");
        else if (n[1] == 1 && n[2] == 1 && n[3] == 1 && n[4] == 1 && n[5] == 1) System.out.println("Straight");
        else if (three) System.out.println("Three of a kind");
        else if (twos == 2) System.out.println("Two pair");
        else if (twos == 1) System.out.println("One pair");
        else System.out.println("Nothing");
    }
}
