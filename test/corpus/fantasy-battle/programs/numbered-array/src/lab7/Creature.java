package lab7;
public class Creature
{
    int strength=0,hitPoints=0;
    String name="",species="";
    public void init(String newName,String newSpecies,int newStrength,int newHit)
    {
        if(!java.util.Arrays.asList("Balrog","Cyberdemon","Elf","Human").contains(newSpecies)||newStrength<0||newHit<0)
            throw new IllegalArgumentException("cant make that creature");
        name=newName;species=newSpecies;strength=newStrength;hitPoints=newHit;
    }
    public void setStrength(int s){if(s<0)throw new IllegalArgumentException("strength");strength=s;}
    public void setHitPoints(int h){if(h<0)throw new IllegalArgumentException("hp");hitPoints=h;}
    public int getStrength(){return strength;}
    public int getHitPoints(){return hitPoints;}
    public String getName(){return name;}
    public String getSpecies(){return species;}
    public boolean isNamed(String n){return n.equals(name);}
    public boolean isDead(){return strength==0;}
    public void damage(int d){if(d<0)throw new IllegalArgumentException("damage");if(d>strength)strength=0;else strength-=d;}
    public int getDamage()
    {
        java.util.Random g=new java.util.Random();
        int total=0,times=1;
        if(species.equals("Balrog"))times=2;
        for(int i=0;i<times;i++){
            int r=1+g.nextInt(strength);
            int chance=g.nextInt(100)+1;
            switch(species){
                case "Balrog": case "Cyberdemon": if(chance<=5)r+=50; break;
                case "Elf": if(chance<=10)r+=r;
            }
            total+=r;
        }
        System.out.println("dmg="+total);
        return total;
    }
}
