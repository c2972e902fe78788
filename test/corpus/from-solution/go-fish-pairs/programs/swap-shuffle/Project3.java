import java.util.Scanner;

public class Project3 {
    static String text(int[] h) {
        String s = "";
        for (int r = 1; r < 7; r++) for (int j = 0; j < h[r]; j++) s += r + " ";
        return s;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int[] deck = new int[24], user = new int[7], comp = new int[7];
        for (int i = 0; i < 24; i++) deck[i] = i / 4 + 1;
        for (int i = 23; i > 0; i--) {
            int j = (int) (Math.random() * (i + 1));
            int t = deck[i]; deck[i] = deck[j]; deck[j] = t;
        }
        int next = 0;
        while (next < 5) user[deck[next++]]++;
        while (next < 10) comp[deck[next++]]++;
        for (int turn = 0; turn < 4; turn++) {
            System.out.println("Here is your hand: " + text(user));
            System.out.println("Enter the rank to ask for");
            int r = input.nextInt();
            while (r < 1 || r > 6 || user[r] == 0) {
                System.out.println("Invalid rank, it has to be in your hand");
                r = input.nextInt();
            }
            if (comp[r] == 0) {
                System.out.println("The computer says go fish");
                System.out.println("Your new card is " + deck[next]);
                user[deck[next++]]++;
            } else {
                System.out.println("The computer gave you " + comp[r] + (comp[r] == 1 ? " card" : " cards"));
                user[r] += comp[r];
                comp[r] = 0;
            }
        }
        int p = 0;
        for (int n : user) p += n / 2;
        System.out.println("Here is your final hand: " + text(user));
        System.out.println("You have " + p + (p == 1 ? " pair" : " pairs"));
    }
}
