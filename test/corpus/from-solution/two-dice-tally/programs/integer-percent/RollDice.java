import java.util.*;

public class RollDice {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Random generator = new Random();
        System.out.print("Roll the dice how many times? ");
        int total = scan.nextInt();
        while (total < 10 || total > 5000) {
            System.out.print("Invalid. Pick 10 to 5000: ");
            total = scan.nextInt();
        }
        int[] count = new int[13];
        int dbl = 0, common = 2;
        for (int i = 0; i < total; i++) {
            int one = 1 + generator.nextInt(6);
            int two = 1 + generator.nextInt(6);
            count[one + two]++;
            if (one == two) dbl++;
        }
        for (int i = 2; i < count.length; i++) {
            double percent = count[i] * 100 / total;
            System.out.println("Sum " + i + ": " + count[i] + " rolls, " + percent + "%");
            if (count[i] > count[common]) common = i;
        }
        System.out.println("Most common: " + common);
        System.out.println("Doubles: " + dbl);
    }
}
