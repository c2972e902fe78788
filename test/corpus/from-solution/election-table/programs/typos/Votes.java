import java.text.DecimalFormat;
import java.util.*;

public class Votes {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        ArrayList<String> names = new ArrayList<>();
        ArrayList<Integer> nums = new ArrayList<>();
        System.out.println("How many canidates");
        int left = Integer.parseInt(s.nextLine());
        int total = 0;
        while (left-- > 0) {
            System.out.println("Canidate name");
            names.add(s.nextLine());
            System.out.println("Votes recieved");
            int v = Integer.parseInt(s.nextLine());
            while (v < 0) {
                System.out.println("Cant be negitive try again");
                v = Integer.parseInt(s.nextLine());
            }
            nums.add(v);
            total += v;
        }
        DecimalFormat f = new DecimalFormat("0.0");
        for (int i = 0; i < names.size(); i++)
            System.out.println(names.get(i) + "\t" + nums.get(i) + " votes\t" + f.format(100.0 * nums.get(i) / total) + " precent");
        int most = Collections.max(nums);
        System.out.println("Total is " + total);
        System.out.println("The winer is " + names.get(nums.indexOf(most)));
        if (most > total / 2.0) System.out.println("They have the majorty");
        else System.out.println("There needs to be a run off");
    }
}
