import java.util.*;
public class Roshambo {
    enum Hand { SCISSORS, PAPER, ROCK }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int w = 0, l = 0, t = 0;
        do {
            System.out.print("rock/paper/scissors >> ");
            Hand me = Hand.valueOf(sc.next().toUpperCase());
            Hand pc = Hand.values()[new Random().nextInt(3)];
            System.out.println("CPU throws " + pc);
            if (me == pc) { t++; System.out.println("TIE"); }
            else if ((me.ordinal() + 1) % 3 == pc.ordinal()) { w++; System.out.println("YOU WIN"); }
            else { l++; System.out.println("YOU LOSE"); }
            System.out.printf("Wins %d, losses %d, ties %d%nplay again? (yes/no) ", w, l, t);
        } while (!sc.next().equals("no"));
        System.out.println(w > l ? "Quitting while ahead, smart." : "Come back soon.");
    }
}
