import java.util.*;
import java.text.DecimalFormat;
public class Quiz{
public static void main(String[] args){
    HashMap<String,String> map=new HashMap<>();
    map.put("GOLD","Au");map.put("SILVER","Ag");
    map.put("IRON","Fe");map.put("SODIUM","Na");
    map.put("POTASSIUM","K");map.put("LEAD","Pb");
    map.put("COPPER","Cu");map.put("TIN","Sn");
    ArrayList<String> keys=new ArrayList<>(map.keySet());
    Scanner s=new Scanner(System.in);
    Random rnd=new Random();
    int amount;
    while(true){
        System.out.println("How long should the quiz be? (max 8)");
        amount=s.nextInt();
        s.nextLine(); //fixes the skipping problem
        if(amount>0&&amount<9)break;
        System.out.println(amount+" is not allowed.");
    }
    System.out.println("Ok, "+amount+" questions. Good luck!");
    int pts=0;
    for(int q=0;q<amount;q++){
        String k=keys.remove(rnd.nextInt(keys.size()));
        System.out.println("Type the symbol for "+k);
        String a=s.nextLine();
        if(a.toLowerCase().equals(map.get(k).toLowerCase())){
            pts++;
            System.out.println("Right! +1 point");
        }else{
            System.out.println("Sorry, "+a+" is wrong. It was "+map.get(k)+".");
        }
    }
    System.out.println("RESULT: "+new DecimalFormat("0.0").format(100.0*pts/amount)+"%");
    System.out.println("("+pts+" right from "+amount+" questions)");
}
}
