import java.util.*;

public class Snail {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        System.out.print("Well depth in feet: ");
        int well = in.nextInt();
        while (!(well >= 5 && well <= 20)) {
            System.out.print("Out of range, please re-enter: ");
            well = in.nextInt();
        }
        int height = 0, days = 0, back = 0;
        while (true) {
            days++;
            System.out.println("--- Day " + days + " ---");
            int up = r.nextInt(4) + 2;
            height += up;
            System.out.println("Climbed: " + up + " ft\nHeight: " + height + " ft");
            if (height >= well) break;
            int down = r.nextInt(3);
            height -= down;
            back += down;
            System.out.println("Slipped: " + down + " ft\nHeight: " + height + " ft");
        }
        System.out.println("Total distance slipped: " + back + " ft");
        System.out.println("Days to escape: " + days);
    }
}
