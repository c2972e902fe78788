import java.util.*;

public class Race {
    public static void main(String[] args) {
        Random r = new Random();
        System.out.print("Track length: ");
        int end = new Scanner(System.in).nextInt(), t = 0, h = 0, s = 0;
        do {
            String did;
            t += r.nextBoolean() ? 1 : 2;
            switch (r.nextInt(6) + 1) {
                case 1: case 2: did = "naps"; break;
                case 3: did = "slips"; h = Math.max(h - 2, 0); break;
                default: did = "hops"; h += 4;
            }
            s++;
            System.out.println("Step " + s + ": tortoise " + t + ", hare " + h + " (" + did + ")");
        } while (t < end && h < end);
        System.out.println(h < end ? "The tortoise wins!" : t < end ? "The hare wins!" : "It's a tie!");
        System.out.println("Steps: " + s);
    }
}
