import java.util.Scanner;

public class Well {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int depth = 0;
        boolean valid = false;
        while (!valid) {
            System.out.println("Please type the depth of the well");
            depth = scan.nextInt();
            valid = depth > 4 && depth < 21;
            if (!valid) System.out.println(depth + " is not a valid depth");
        }
        System.out.println("The snail starts at the bottom of a " + depth + " foot well");
        int place = 0, day = 0, sum = 0;
        do {
            int climb = (int) (Math.random() * 4 + 2);
            day++;
            place += climb;
            System.out.println("Day " + day + ": height is " + place + " after climbing " + climb);
            if (place < depth) {
                int slip = (int) (Math.random() * 3);
                place -= slip;
                sum += slip;
                System.out.println("Night: height is " + place + " after sliping " + slip);
                if (slip == 0) System.out.println("It held on tight!");
            }
        } while (place < depth);
        System.out.println("The snail needed " + day + " days");
        System.out.println("The snail slipped " + sum + " feet");
    }
}
