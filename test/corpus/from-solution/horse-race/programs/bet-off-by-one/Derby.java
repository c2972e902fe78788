import java.util.Scanner;
public class Derby {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("*********************\n*    JAVA DERBY     *\n*********************");
        int pick;
        do {
            System.out.println("Pick your horse (1, 2, 3 or 4):");
            pick = sc.nextInt();
            if (pick < 1 || pick > 4) System.out.println("Not a valid horse!!");
        } while (pick < 1 || pick > 4);
        System.out.println("You picked horse " + pick + ". And their off!");
        int[] d = new int[4];
        int far = 0, turn = 0;
        while (far < 15) {
            System.out.println("--- Turn " + (++turn) + " ---");
            for (int i = 0; i < 4; i++) {
                d[i] += (int) (Math.random() * 3) + 1;
                far = Math.max(far, d[i]);
                System.out.printf("#%d |%-17s| %d%n", i + 1, "*".repeat(d[i]), d[i]);
            }
        }
        int w = 0;
        while (d[w] != far) w++;
        System.out.println("The winner is #" + (w + 1));
        if (pick == w) System.out.println("Congradulations, you picked right!");
        else System.out.println("Sorry, better luck next time.");
    }
}
