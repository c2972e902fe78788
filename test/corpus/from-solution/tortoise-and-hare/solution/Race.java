import java.util.Random;
import java.util.Scanner;

public class Race {
    static final int[] TORTOISE = {3, 3, 3, 3, 3, 1, 1, 1, -2, -2};
    static final int[] HARE = {6, 6, 6, 2, 2, 0, 0, 0, -3, -3};

    static int clamp(int square) {
        return Math.max(1, Math.min(20, square));
    }

    public static void main(String[] args) {
        Random random = new Random();
        System.out.print("Bet on tortoise or hare (t/h)? ");
        String bet = new Scanner(System.in).next();
        int t = 1, h = 1, ticks = 0;
        while (t < 20 && h < 20) {
            t = clamp(t + TORTOISE[random.nextInt(10)]);
            h = clamp(h + HARE[random.nextInt(10)]);
            ticks++;
            StringBuilder track = new StringBuilder();
            for (int i = 1; i <= 20; i++) track.append(i == t && i == h ? 'X' : i == t ? 'T' : i == h ? 'H' : '.');
            System.out.println(track);
        }
        System.out.println(t == h ? "It is a tie." : t > h ? "The tortoise wins." : "The hare wins.");
        System.out.println("Ticks: " + ticks);
        boolean won = bet.equals("t") ? t > h : h > t;
        System.out.println(won ? "You won your bet." : "You lost your bet.");
    }
}
